package org.tagmata.core.internal.check;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;

/**
 * A place in a model.
 *
 * @param feature null for the whole element
 * @param index within a feature that is a list, else -1
 */
public record Site(EObject element, @Nullable EStructuralFeature feature, int index) {
  /** The whole element. */
  public static Site of(EObject element) {
    return new Site(element, null, -1);
  }

  /** One feature of an element, or the whole element if that feature is not set. */
  public static Site of(EObject element, String feature) {
    var found = element.eClass().getEStructuralFeature(feature);
    return found != null && element.eIsSet(found) ? new Site(element, found, -1) : of(element);
  }

  /** The element's name. */
  public static Site name(EObject element) {
    return of(element, "name");
  }
}

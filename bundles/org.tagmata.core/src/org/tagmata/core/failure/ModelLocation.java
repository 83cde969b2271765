package org.tagmata.core.failure;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;

/**
 * A location in a script's EMF model, which the editor and the command line map to a range of text.
 *
 * @param feature the feature of the element, or null for the whole element
 * @param index the position within a feature that is a list, or else -1
 */
public record ModelLocation(EObject element, @Nullable EStructuralFeature feature, int index) {
  /** Returns the location of a whole element. */
  public static ModelLocation of(EObject element) {
    return new ModelLocation(element, null, -1);
  }

  /**
   * Returns the location of an element's feature, or of the whole element if that feature is not
   * set.
   */
  public static ModelLocation of(EObject element, String feature) {
    var found = element.eClass().getEStructuralFeature(feature);
    return found != null && element.eIsSet(found)
        ? new ModelLocation(element, found, -1)
        : of(element);
  }

  /** Returns the location of an element's name, or of the whole element if it has no name. */
  public static ModelLocation nameOf(EObject element) {
    return of(element, "name");
  }
}

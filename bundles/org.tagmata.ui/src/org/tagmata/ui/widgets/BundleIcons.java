package org.tagmata.ui.widgets;

import org.eclipse.jface.action.Action;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;

/**
 * The SVG icons in one folder of a bundle, and the actions that show them.
 *
 * @param owner any class of the bundle
 * @param folder the folder's path in the bundle, such as {@code icons}
 */
public record BundleIcons(Class<?> owner, String folder) {
  /** Returns the icon whose file has this name, without its extension. */
  public ImageDescriptor get(String name) {
    return ResourceLocator.imageDescriptorFromBundle(owner, folder + "/" + name + ".svg")
        .orElseThrow();
  }

  /** Returns an action for a tool bar or a menu, whose label is also its tooltip. */
  public Action action(String label, String icon, Runnable work) {
    var action =
        new Action(label, get(icon)) {
          @Override
          public void run() {
            work.run();
          }
        };
    action.setToolTipText(Action.removeMnemonics(label));
    return action;
  }

  /** Returns an action that the user switches on and off. It starts switched off. */
  public Action toggle(String label, String icon, Runnable work) {
    var action = action(label, icon, work);
    // Setting the checked state gives the action the style of a check box.
    action.setChecked(false);
    return action;
  }
}

package org.tagmata.ui.internal.shell;

import java.util.Map;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.ide.IDE;
import org.tagmata.ui.widgets.BundleIcons;

/** Declares the images that the platform's views and dialogs expect the application to provide. */
final class PlatformImages {
  private static final BundleIcons ICONS = new BundleIcons(PlatformImages.class, "icons");

  private static final Map<String, String> FILES =
      Map.ofEntries(
          Map.entry("IMG_OBJS_ERROR_PATH", "obj16/error_tsk"),
          Map.entry("IMG_OBJS_WARNING_PATH", "obj16/warn_tsk"),
          Map.entry("IMG_OBJS_INFO_PATH", "obj16/info_tsk"),
          Map.entry("IMG_OBJS_FIXABLE_ERROR", "obj16/quickfix_error_obj"),
          Map.entry("IMG_OBJS_FIXABLE_WARNING", "obj16/quickfix_warning_obj"),
          Map.entry("IMG_OBJS_FIXABLE_INFO", "obj16/quickfix_info_obj"),
          Map.entry("IMG_ELCL_QUICK_FIX_ENABLED", "elcl16/smartmode_co"),
          Map.entry("IMG_ETOOL_PROBLEM_CATEGORY", "etool16/problem_category"),
          Map.entry("IMG_DLGBAN_QUICKFIX_DLG", "wizban/quick_fix"),
          Map.entry("IMG_DLGBAN_SAVEAS_DLG", "wizban/saveas_wiz"),
          Map.entry(IDE.SharedImages.IMG_OPEN_MARKER, "elcl16/gotoobj_tsk"));

  private PlatformImages() {}

  static void declare(IWorkbenchConfigurer configurer) {
    configurer.declareImage(IDE.SharedImages.IMG_OBJ_PROJECT, ICONS.get("project"), true);
    configurer.declareImage(
        IDE.SharedImages.IMG_OBJ_PROJECT_CLOSED, ICONS.get("project-closed"), true);
    FILES.forEach(
        (key, file) ->
            ResourceLocator.imageDescriptorFromBundle(IDE.class, "icons/full/" + file + ".svg")
                .ifPresent(image -> configurer.declareImage(key, image, true)));
  }
}

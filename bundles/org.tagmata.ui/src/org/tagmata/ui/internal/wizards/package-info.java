/**
 * The wizards of the File > New menu, which write a project, a creature or an experiment from a
 * template.
 */
package org.tagmata.ui.internal.wizards;

/**
 * The workbench's wizards that import a robot model and export a creature. Start at {@link
 * RobotImportWizard} and {@link CreatureExportWizard}.
 */
package org.tagmata.ui.exchange.internal;

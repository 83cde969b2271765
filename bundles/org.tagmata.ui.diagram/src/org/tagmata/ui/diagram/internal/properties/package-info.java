/**
 * The page of the Properties view that edits what is selected in a diagram. Start with {@code
 * DiagramPropertyPage}.
 */
package org.tagmata.ui.diagram.internal.properties;

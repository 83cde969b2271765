/**
 * Turns each gesture on a diagram into the smallest edit of the creature's script that performs it.
 * Start with {@code DiagramOperations}, which lists the gestures, and {@code ScriptRevision}, which
 * collects and checks their text edits.
 */
package org.tagmata.diagram.edit;

/** Checks the brains of a script, grows them into circuits, and runs those as kernels. */
package org.tagmata.core.internal.brain;

package org.tagmata.core.internal.kernel;

/** One field of one of the tables that a kernel is called with. */
record Cell(int operand, int field) {}

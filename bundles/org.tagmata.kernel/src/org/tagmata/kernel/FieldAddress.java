package org.tagmata.kernel;

/**
 * Identifies one field of one of the tables that a kernel is called with.
 *
 * @param operand the index of the table among the kernel's operands
 * @param field the index of the field in that table
 */
record FieldAddress(int operand, int field) {}

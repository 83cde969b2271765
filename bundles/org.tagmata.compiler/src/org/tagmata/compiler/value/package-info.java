/**
 * Evaluates what a script writes as values: numbers with units, params, scalar expressions, and the
 * arguments of calls to the catalog's words.
 */
package org.tagmata.compiler.value;

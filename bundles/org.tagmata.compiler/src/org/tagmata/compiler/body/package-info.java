/**
 * A body before it has sizes: the graph of segments and joints that a script declares, and the tree
 * of parts that it unfolds to. Editors and variation operators read both.
 */
package org.tagmata.compiler.body;

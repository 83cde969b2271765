/**
 * Reads update sites with Eclipse's p2, without letting p2 write into the product. Start reading at
 * {@code P2Site}.
 */
package org.tagmata.plugins.internal.install;

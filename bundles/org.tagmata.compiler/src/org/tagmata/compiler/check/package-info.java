/**
 * What checking a script finds: its problems, and the links from names to their declarations. The
 * limits on a script's size are here too.
 */
package org.tagmata.compiler.check;

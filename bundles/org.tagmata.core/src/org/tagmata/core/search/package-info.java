/** What a search implements and varies. */
package org.tagmata.core.search;

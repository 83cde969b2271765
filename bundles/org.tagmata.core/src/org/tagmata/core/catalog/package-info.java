/** The installed words of the language, and the arguments that a script gives them. */
package org.tagmata.core.catalog;

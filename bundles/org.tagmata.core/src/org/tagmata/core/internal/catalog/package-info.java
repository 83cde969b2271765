/** Parses the default values that words declare for their parameters. */
package org.tagmata.core.internal.catalog;

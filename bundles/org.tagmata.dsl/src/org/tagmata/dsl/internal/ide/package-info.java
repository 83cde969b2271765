/**
 * The Guice setup of Xtext's generated content assist parser, which tells completion what keywords
 * may come next.
 */
package org.tagmata.dsl.internal.ide;

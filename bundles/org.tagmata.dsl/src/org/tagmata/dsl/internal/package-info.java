/**
 * The Xtext grammar of scripts, {@code Tagmata.xtext}, and the Guice setup that Xtext requires. The
 * build generates the parser into this package and those below it.
 */
package org.tagmata.dsl.internal;

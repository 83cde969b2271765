/**
 * The physical models and the table layouts that the built-in engines share. Any change to their arithmetic changes the results of stored runs.
 */
package org.tagmata.core.internal.physics;

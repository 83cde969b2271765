/** What the built-in engines share. Any change here changes the results of stored runs. */
package org.tagmata.core.internal.physics;

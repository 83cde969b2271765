/**
 * Numbers as scripts write them: a {@link org.tagmata.model.value.Quantity} with its unit and
 * dimension, and formatting that is the same on every JDK.
 */
package org.tagmata.model.value;

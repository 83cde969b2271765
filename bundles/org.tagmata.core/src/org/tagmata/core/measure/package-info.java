/**
 * The interface that a fitness measure implements, and the views of a trial that it is given. Start
 * reading at {@link org.tagmata.core.measure.Measure}.
 */
package org.tagmata.core.measure;

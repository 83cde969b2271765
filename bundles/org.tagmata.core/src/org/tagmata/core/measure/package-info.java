/** What a fitness measure implements and sees. */
package org.tagmata.core.measure;

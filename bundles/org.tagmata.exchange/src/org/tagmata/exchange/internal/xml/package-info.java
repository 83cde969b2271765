/**
 * Reads and writes the XML of robot models. {@link XmlReader} gives a tree of {@link XmlElement}s
 * that know their line and whether they were read, so that an import can report all that it leaves
 * out. {@link XmlBuilder} writes.
 */
package org.tagmata.exchange.internal.xml;

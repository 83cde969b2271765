/**
 * The commands about scripts and their language: {@code check}, {@code format}, {@code catalog} and
 * {@code lsp}. Each is one class that is named after it.
 */
package org.tagmata.cli.internal.script;

package org.tagmata.ui.widgets;

import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/**
 * The input of a {@link FilelessEditor}. All inputs for one editor are equal, so opening it again
 * brings up the page that is already open.
 *
 * <p>An input is also the factory that restores it from a saved layout. A subclass therefore needs
 * a public constructor with no parameters, and an {@code elementFactories} extension with its
 * editor's id.
 */
public abstract class FilelessEditorInput
    implements IEditorInput, IPersistableElement, IElementFactory {
  private final String editorId;
  private final String name;

  /** Creates the input for the editor with an id. The name labels the editor's tab. */
  protected FilelessEditorInput(String editorId, String name) {
    this.editorId = editorId;
    this.name = name;
  }

  @Override
  public boolean exists() {
    return false;
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return PlatformUI.getWorkbench().getEditorRegistry().findEditor(editorId).getImageDescriptor();
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public String getToolTipText() {
    return name;
  }

  @Override
  public IPersistableElement getPersistable() {
    return this;
  }

  @Override
  public String getFactoryId() {
    return editorId;
  }

  @Override
  public void saveState(IMemento memento) {}

  @Override
  public IAdaptable createElement(IMemento memento) {
    return this;
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> adapter) {
    return null;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof FilelessEditorInput input && editorId.equals(input.editorId);
  }

  @Override
  public final int hashCode() {
    return editorId.hashCode();
  }
}

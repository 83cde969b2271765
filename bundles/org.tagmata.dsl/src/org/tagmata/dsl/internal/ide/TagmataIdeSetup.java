package org.tagmata.dsl.internal.ide;

import com.google.inject.Guice;
import com.google.inject.Injector;
import org.eclipse.xtext.util.Modules2;
import org.tagmata.dsl.internal.TagmataRuntimeModule;
import org.tagmata.dsl.internal.TagmataStandaloneSetup;

/**
 * Creates a Guice injector that includes the content assist parser. Only completion needs one, so
 * commands never pay for it.
 */
public class TagmataIdeSetup extends TagmataStandaloneSetup {
  @Override
  public Injector createInjector() {
    return Guice.createInjector(Modules2.mixin(new TagmataRuntimeModule(), new TagmataIdeModule()));
  }
}

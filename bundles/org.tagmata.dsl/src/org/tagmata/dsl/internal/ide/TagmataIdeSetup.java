package org.tagmata.dsl.internal.ide;

import com.google.inject.Guice;
import com.google.inject.Injector;
import org.eclipse.xtext.util.Modules2;
import org.tagmata.dsl.internal.TagmataRuntimeModule;
import org.tagmata.dsl.internal.TagmataStandaloneSetup;

/** Starts Xtext with content assist, which commands have no use for. */
public class TagmataIdeSetup extends TagmataStandaloneSetup {
  @Override
  public Injector createInjector() {
    return Guice.createInjector(Modules2.mixin(new TagmataRuntimeModule(), new TagmataIdeModule()));
  }
}

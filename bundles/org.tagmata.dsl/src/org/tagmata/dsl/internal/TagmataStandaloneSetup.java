package org.tagmata.dsl.internal;

import com.google.inject.Injector;
import org.eclipse.emf.ecore.EPackage;
import org.tagmata.model.ModelPackage;

/** Creates the language's Guice injector, without Xtext's Eclipse UI. */
public class TagmataStandaloneSetup extends TagmataStandaloneSetupGenerated {
  @Override
  public Injector createInjectorAndDoEMFRegistration() {
    // The generated setup registers only packages that Xtext itself generated.
    EPackage.Registry.INSTANCE.putIfAbsent(ModelPackage.eNS_URI, ModelPackage.eINSTANCE);
    return super.createInjectorAndDoEMFRegistration();
  }
}

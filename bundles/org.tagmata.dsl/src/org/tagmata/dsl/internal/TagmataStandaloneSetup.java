package org.tagmata.dsl.internal;

import com.google.inject.Injector;
import org.eclipse.emf.ecore.EPackage;
import org.tagmata.model.ModelPackage;

/** Starts Xtext without its Eclipse UI. */
public class TagmataStandaloneSetup extends TagmataStandaloneSetupGenerated {
  @Override
  public Injector createInjectorAndDoEMFRegistration() {
    // The generated setup registers only packages that Xtext itself generated.
    EPackage.Registry.INSTANCE.putIfAbsent(ModelPackage.eNS_URI, ModelPackage.eINSTANCE);
    return super.createInjectorAndDoEMFRegistration();
  }
}

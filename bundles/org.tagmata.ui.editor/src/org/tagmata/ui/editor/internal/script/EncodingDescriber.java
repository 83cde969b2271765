package org.tagmata.ui.editor.internal.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescription;
import org.eclipse.core.runtime.content.ITextContentDescriber;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.load.TextEncoding;
import org.tagmata.dsl.syntax.SyntaxLimits;

/**
 * Tells Eclipse the encoding of a script, detected as the command line detects it, so that saving
 * loses no accented letter.
 */
public final class EncodingDescriber implements ITextContentDescriber {
  @Override
  public int describe(Reader contents, @Nullable IContentDescription description) {
    return INDETERMINATE;
  }

  @Override
  public int describe(InputStream contents, @Nullable IContentDescription description)
      throws IOException {
    if (description != null) {
      var encoding = TextEncoding.detect(contents.readNBytes(SyntaxLimits.MAX_FILE_BYTES));
      byte[] mark =
          switch (encoding.hasByteOrderMark() ? encoding.charset().name() : "") {
            case "UTF-8" -> IContentDescription.BOM_UTF_8;
            case "UTF-16LE" -> IContentDescription.BOM_UTF_16LE;
            case "UTF-16BE" -> IContentDescription.BOM_UTF_16BE;
            default -> null;
          };
      if (mark != null) {
        description.setProperty(IContentDescription.BYTE_ORDER_MARK, mark);
      } else {
        description.setProperty(IContentDescription.CHARSET, encoding.charset().name());
      }
    }
    return INDETERMINATE;
  }

  @Override
  public QualifiedName[] getSupportedOptions() {
    return new QualifiedName[] {IContentDescription.CHARSET, IContentDescription.BYTE_ORDER_MARK};
  }
}

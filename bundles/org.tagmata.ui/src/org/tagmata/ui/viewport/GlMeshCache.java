package org.tagmata.ui.viewport;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.lwjgl.opengl.GL20;
import org.tagmata.render.scene.TriangleMesh;

/**
 * Draws meshes from buffers on the graphics card. Each mesh is uploaded once, and kept for as long
 * as every frame draws it.
 */
final class GlMeshCache {
  private final Map<TriangleMesh, int[]> buffers = new IdentityHashMap<>();
  private final Set<TriangleMesh> drawn = Collections.newSetFromMap(new IdentityHashMap<>());

  void draw(TriangleMesh mesh) {
    int[] ids = buffers.computeIfAbsent(mesh, GlMeshCache::upload);
    drawn.add(mesh);
    for (int attribute : new int[] {GlProgram.POSITION, GlProgram.NORMAL}) {
      GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, ids[attribute]);
      GL20.glEnableVertexAttribArray(attribute);
      GL20.glVertexAttribPointer(attribute, 3, GL20.GL_FLOAT, false, 0, 0);
    }
    GL20.glBindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, ids[2]);
    GL20.glDrawElements(GL20.GL_TRIANGLES, mesh.triangles().length, GL20.GL_UNSIGNED_INT, 0);
  }

  /** Frees the buffers of the meshes that have not been drawn since the last call. */
  void evictUnused() {
    buffers.forEach(
        (mesh, ids) -> {
          if (!drawn.contains(mesh)) {
            GL20.glDeleteBuffers(ids);
          }
        });
    buffers.keySet().retainAll(drawn);
    drawn.clear();
  }

  private static int[] upload(TriangleMesh mesh) {
    var ids = new int[3];
    GL20.glGenBuffers(ids);
    GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, ids[GlProgram.POSITION]);
    GL20.glBufferData(GL20.GL_ARRAY_BUFFER, mesh.positions(), GL20.GL_STATIC_DRAW);
    GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, ids[GlProgram.NORMAL]);
    GL20.glBufferData(GL20.GL_ARRAY_BUFFER, mesh.normals(), GL20.GL_STATIC_DRAW);
    GL20.glBindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, ids[2]);
    GL20.glBufferData(GL20.GL_ELEMENT_ARRAY_BUFFER, mesh.triangles(), GL20.GL_STATIC_DRAW);
    return ids;
  }
}

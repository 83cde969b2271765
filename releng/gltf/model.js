// node model.js FILE.glb: writes a chequered sausage, 1.3 m long, as an artist's tool might: in
// centimetres under a node that scales, mirrors and turns it, with a texture and extensions.
import { writeFileSync } from "node:fs";

const CHEQUERS = "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAFklEQVQI12P+8sB3i7Qh8xZpw2Oh3wAteAY5fV8cYAAAAABJRU5ErkJggg==";
const RINGS = 40;
const SIDES = 16;
const positions = [];
const normals = [];
const coordinates = [];
const indices = [];
for (let ring = 0; ring <= RINGS; ring++) {
  const polar = (Math.PI * ring) / RINGS;
  for (let side = 0; side <= SIDES; side++) {
    const angle = (2 * Math.PI * side) / SIDES;
    const [x, y, z] = [Math.sin(polar) * Math.cos(angle), -Math.cos(polar), Math.sin(polar) * Math.sin(angle)];
    positions.push(20 * x, 65 * y, 11 * z);
    normals.push(x / 20, y / 65, z / 11);
    coordinates.push((4 * side) / SIDES, 3 * y);
    const here = ring * (SIDES + 1) + side;
    if (ring < RINGS && side < SIDES) {
      indices.push(here, here + SIDES + 1, here + 1, here + 1, here + SIDES + 1, here + SIDES + 2);
    }
  }
}

const arrays = [new Float32Array(positions), new Float32Array(normals), new Float32Array(coordinates), new Uint32Array(indices)];
const chunks = [...arrays.map((array) => Buffer.from(array.buffer)), Buffer.from(CHEQUERS, "base64")];
const padded = (bytes, filler) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);
const binary = padded(Buffer.concat(chunks), 0);
const json = padded(Buffer.from(JSON.stringify({
  asset: { version: "2.0" },
  extensionsUsed: ["KHR_materials_clearcoat", "KHR_texture_transform"],
  scenes: [{ nodes: [0] }],
  nodes: [{ mesh: 0, translation: [0, 0.1, 0], rotation: [Math.SQRT1_2, 0, 0, Math.SQRT1_2], scale: [-0.01, 0.01, 0.01] }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2 }, indices: 3, material: 0 }] }],
  materials: [{
    pbrMetallicRoughness: {
      baseColorTexture: { index: 0, extensions: { KHR_texture_transform: { offset: [0.5, 0] } } },
      metallicFactor: 0,
    },
    extensions: { KHR_materials_clearcoat: { clearcoatFactor: 0.5 } },
  }],
  textures: [{ source: 0, sampler: 0 }],
  samplers: [{ magFilter: 9728 }],
  images: [{ bufferView: 4, mimeType: "image/png" }],
  accessors: [3, 3, 2, 1].map((width, i) => ({
    bufferView: i,
    componentType: width === 1 ? 5125 : 5126,
    type: width === 1 ? "SCALAR" : `VEC${width}`,
    count: arrays[i].length / width,
    ...(i === 0 && { min: [-20, -65, -11], max: [20, 65, 11] }),
  })),
  bufferViews: chunks.map((chunk, i) => ({
    buffer: 0,
    byteOffset: Buffer.concat(chunks.slice(0, i)).length,
    byteLength: chunk.length,
  })),
  buffers: [{ byteLength: binary.length }],
})), " ");

const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
writeFileSync(process.argv[2], Buffer.concat([
  Buffer.from("glTF"), words(2, 28 + json.length + binary.length),
  words(json.length), Buffer.from("JSON"), json,
  words(binary.length), Buffer.from("BIN\0"), binary,
]));

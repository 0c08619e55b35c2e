import { TOWARD_SUN } from './daylight.ts';

/** The sun's height, as a slope. */
const SUN_SLOPE = 0.48;

const COMMON = /* glsl */ `
  uniform sampler2D color, relief, shape;
  uniform vec2 texelSpan;
  uniform float vertexStride, exaggeration, storedExaggeration, foot, viewHeight;
  const float SUN_SLOPE = ${SUN_SLOPE};
  const vec3 SUN = normalize(vec3(${TOWARD_SUN.east}, SUN_SLOPE, ${TOWARD_SUN.south}));
  const vec3 SUNLIGHT = vec3(1.36, 1.14, 0.84);
  const vec3 SKYLIGHT = vec3(0.24, 0.3, 0.43);

  vec4 shapeAt(vec2 cell) {
    return texelFetch(shape, min(ivec2(cell / vertexStride), textureSize(shape, 0) - 1), 0);
  }
`;

export const LAND = {
  vertexShader: /* glsl */ `${COMMON}
    varying vec4 placeAndLight;
    varying vec3 toEye;

    void main() {
      vec4 here = shapeAt(position.xz);
      vec4 point = modelMatrix * vec4(position.x, here.x, position.z, 1.0);
      float sunny = 1.0 - smoothstep(0.6, 1.3, here.z * exaggeration / SUN_SLOPE);
      float open = 1.0 / (1.0 + 1.6 * here.w * exaggeration);
      placeAndLight = vec4(position.xz / texelSpan, sunny, open);
      toEye = cameraPosition - point.xyz;
      gl_Position = projectionMatrix * (viewMatrix * point);
    }`,
  fragmentShader: /* glsl */ `${COMMON}
    varying vec4 placeAndLight;
    varying vec3 toEye;

    void main() {
      vec4 form = texture(relief, placeAndLight.xy);
      if (form.a < 0.5) discard;
      vec4 paint = texture(color, placeAndLight.xy) / form.a;
      form /= form.a;
      float sunny = placeAndLight.z, open = placeAndLight.w, wet = form.b, glow = paint.a;
      vec2 stored = clamp((form.rg * 255.0 - 128.0) / 127.0, -0.99, 0.99);
      vec2 slope = stored / (1.0 - abs(stored)) * exaggeration / storedExaggeration;
      // Gentle slopes are lit as if steeper, as on a relief map, or plains would look bare.
      slope *= 1.0 + 1.2 / (1.0 + 4.0 * length(slope));
      vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

      // Squaring and the root stand in for the sRGB curve: light adds up only in linear terms.
      vec3 own = paint.rgb * paint.rgb * (0.72 + 0.3 * paint.rgb);
      vec3 sky = SKYLIGHT * (0.55 + 0.45 * normal.y) * (0.5 + 0.65 * open);
      vec3 light = sky + SUNLIGHT * max(dot(normal, SUN), 0.0) * (0.12 + 0.88 * sunny);
      // Sunlit ground throws some light back onto the slopes that face away.
      light += 0.16 * SUNLIGHT * max(-dot(normal.xz, SUN.xz), 0.0);
      // Light scatters inside water, so shade takes less from it.
      vec3 seen = own * mix(light, vec3(0.85), 0.55 * wet);

      vec3 eye = normalize(toEye);
      float grazing = 1.0 - max(dot(normal, eye), 0.0);
      float glint = pow(max(dot(normal, normalize(eye + SUN)), 0.0), 90.0) * sunny;
      seen = mix(seen, vec3(0.55, 0.72, 0.95), wet * 0.6 * pow(grazing, 4.0)) + wet * 0.45 * glint * SUNLIGHT;

      vec3 burning = own * (0.5 * light + 2.6 * glow * glow);
      seen = mix(seen, burning, smoothstep(0.0, 0.3, glow));
      // Highlights roll off rather than clip, so that snow keeps its relief.
      seen *= 1.12 * inversesqrt(1.0 + 0.42 * seen * seen);
      gl_FragColor = vec4(sqrt(min(seen, 1.0)), 1.0);
    }`,
};

/** A cut through the land: soil, rock in beds, and any water that reaches the edge. */
export const WALLS = {
  vertexShader: /* glsl */ `${COMMON}
    varying vec3 levels;
    varying float lit;

    void main() {
      vec4 here = shapeAt(position.xz);
      float level = mix(foot, here.x, position.y);
      // In the scene's units, in which the land's longer side is 1.
      levels = vec3(level, here.y, foot) * modelMatrix[1].y;
      lit = 0.6 + 0.25 * dot(normal, SUN) + 0.1 * normal.z;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position.x, level, position.z, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    varying vec3 levels;
    varying float lit;

    void main() {
      float buried = levels.y - levels.x;
      float bed = (levels.x - 0.35 * levels.y) * 520.0;
      vec3 rock = vec3(0.50, 0.43, 0.37) * (1.0 + 0.035 * sin(bed) + 0.045 * sin(0.37 * bed + 1.0));
      rock = mix(vec3(0.30, 0.23, 0.18), rock, smoothstep(0.001, 0.008, buried));
      rock *= 0.78 + 0.22 * smoothstep(0.0, 0.04, levels.x - levels.z);
      vec3 water = mix(vec3(0.11, 0.27, 0.47), vec3(0.25, 0.55, 0.75), smoothstep(0.0, 0.05, -buried));
      gl_FragColor = vec4((buried < -1e-5 ? water : rock) * sqrt(lit), 1.0);
    }`,
};

/** Soft discs of light in the air over whatever glows. */
export const GLOW = {
  vertexShader: /* glsl */ `${COMMON}
    const float RADIUS = 0.034;
    varying vec3 shine;

    void main() {
      vec4 paint = textureLod(color, position.xz / texelSpan, 0.0);
      float strength = smoothstep(0.22, 0.9, paint.a);
      shine = paint.rgb * paint.rgb * paint.rgb * strength * 0.2;
      vec4 point = modelViewMatrix * vec4(position.x, shapeAt(position.xz).x, position.z, 1.0);
      gl_PointSize = RADIUS * viewHeight * projectionMatrix[1][1] / -point.z;
      // Drawn toward the eye, so that the slope beneath does not cut the disc.
      point.xyz -= normalize(point.xyz) * 1.5 * RADIUS;
      gl_Position = strength > 0.0 ? projectionMatrix * point : vec4(2.0, 2.0, 2.0, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    varying vec3 shine;

    void main() {
      float fade = max(1.0 - 2.0 * length(gl_PointCoord - 0.5), 0.0);
      vec3 light = shine * fade * fade;
      gl_FragColor = vec4(light, max(light.r, max(light.g, light.b)));
    }`,
};

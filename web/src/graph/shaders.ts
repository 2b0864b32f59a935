const shared = /* glsl */ `
  attribute vec4 tint;
  uniform float focal;   // CSS pixels to an edge, one edge away from the eye
  uniform float focus;   // the distance to what the camera looks at
  uniform float haze;    // how far behind the focus things have faded
  uniform float veil;    // the depth in front of which things vanish
  uniform float density; // 1 for a sparse graph, less for a crowded one
  varying vec4 color;

  float presence(float depth) {
    return smoothstep(veil, veil + 0.1 * focus, depth);
  }

  float clarity(float depth) {
    return 1.0 - 0.8 * smoothstep(-0.4, 1.0, (depth - focus) / haze);
  }
`;

export const dotShaders = {
  vertexShader: /* glsl */ `
    ${shared}
    attribute float goal;
    uniform float pixelRatio;
    uniform float dotWidth;  // in edges
    uniform vec3 stage;
    uniform vec3 goalColor;
    uniform float rareGoals; // 1 if marking goals from afar would hide little else
    varying float size;
    varying float diamond;

    void main() {
      vec4 seen = modelViewMatrix * vec4(position, 1.0);
      float picked = step(0.75, tint.a);
      float dimmed = step(tint.a, 0.25);
      float width = clamp(dotWidth * focal / -seen.z, 1.2 + 2.0 * density * density, 9.0);
      float large = step(3.0, width);
      diamond = goal * max(rareGoals, large);
      width = mix(width * (1.0 + 0.45 * diamond), max(1.4 * width, 2.5 + 3.0 * density), picked);
      size = width * pixelRatio * presence(-seen.z);
      float strength = max(picked, clarity(-seen.z) * (1.0 - 0.78 * dimmed));
      color = vec4(mix(stage, mix(tint.rgb, goalColor, diamond), strength), presence(-seen.z));
      gl_PointSize = size + 1.0;
      // Moving along the line of sight keeps the spot on screen. Specks go behind the edges, and the rest in front.
      float depth = 1.01 - 0.02 * large - 0.03 * diamond - 0.4 * picked;
      gl_Position = projectionMatrix * vec4(seen.xyz * depth, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec4 color;
    varying float size;
    varying float diamond;

    void main() {
      vec2 offset = abs(gl_PointCoord - 0.5) * (size + 1.0);
      float reach = mix(length(offset), offset.x + offset.y, diamond);
      float cover = color.a * clamp(0.5 * size + 0.5 - reach, 0.0, 1.0);
      if (cover < 0.2) discard;
      gl_FragColor = vec4(color.rgb, cover);
    }
  `,
};

export const edgeShaders = {
  vertexShader: /* glsl */ `
    ${shared}
    uniform float ink; // the opacity of an edge

    void main() {
      vec4 seen = modelViewMatrix * vec4(position, 1.0);
      float dimmed = step(tint.a, 0.25);
      gl_Position = projectionMatrix * seen;
      // An edge that only passes through the view says nothing, and close up thousands may.
      vec2 place = abs(gl_Position.xy / gl_Position.w);
      float near = 1.0 - smoothstep(1.0, 1.5, max(place.x, place.y));
      color = vec4(tint.rgb, ink * near * presence(-seen.z) * clarity(-seen.z) * (1.0 - 0.8 * dimmed));
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec4 color;

    void main() {
      gl_FragColor = color;
    }
  `,
};

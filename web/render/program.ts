/** Compiles and links a program, or throws with the driver's reasons and leaves nothing behind. */
export function buildProgram(
  gl: WebGL2RenderingContext,
  vertexSource: string,
  fragmentSource: string,
): WebGLProgram {
  const program = gl.createProgram();
  const attach = (kind: number, source: string): WebGLShader => {
    const shader = gl.createShader(kind) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    // An attached shader lives on until its program is deleted.
    gl.deleteShader(shader);
    return shader;
  };
  const shaders = [
    attach(gl.VERTEX_SHADER, vertexSource),
    attach(gl.FRAGMENT_SHADER, fragmentSource),
  ];
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    const reasons = shaders.map((shader) => gl.getShaderInfoLog(shader)).join("");
    const message = `A shader did not build. ${reasons}${gl.getProgramInfoLog(program)}`;
    gl.deleteProgram(program);
    throw new Error(message);
  }
  return program;
}

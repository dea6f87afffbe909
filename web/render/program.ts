// Any question about a program makes the page wait for the driver's compiler, which on a phone
// takes a good part of a second. So programs are started, and asked nothing until they are ready.

const POLL_MILLISECONDS = 5;

/** Sets a program compiling. It can be used once `finishPrograms` has passed it. */
export function startProgram(
  gl: WebGL2RenderingContext,
  vertexSource: string,
  fragmentSource: string,
): WebGLProgram {
  const program = gl.createProgram();
  const attach = (kind: number, source: string): void => {
    const shader = gl.createShader(kind) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    // An attached shader lives on until its program is deleted.
    gl.deleteShader(shader);
  };
  attach(gl.VERTEX_SHADER, vertexSource);
  attach(gl.FRAGMENT_SHADER, fragmentSource);
  gl.linkProgram(program);
  return program;
}

/** Rejects with the driver's reasons if a program did not build. */
export async function finishPrograms(
  gl: WebGL2RenderingContext,
  programs: WebGLProgram[],
): Promise<void> {
  await untilIdle(gl);
  const parallel = gl.getExtension("KHR_parallel_shader_compile");
  for (const program of programs) {
    while (parallel && gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false) {
      await pause();
    }
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const logs = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderInfoLog(shader));
      throw new Error(`A shader did not build. ${logs}${gl.getProgramInfoLog(program)}`);
    }
  }
}

/** Resolves once the driver has done all that it was asked, or the context is lost. */
export async function untilIdle(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await pause();
  }
  gl.deleteSync(fence);
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
}

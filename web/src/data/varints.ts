/** Opens a stream that was gzipped and then written in base64. */
export function gunzip(base64: string): ReadableStream<Uint8Array> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  return new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** Reads the variable-length integers of Go's encoding/binary, up to 32 bits. */
export class Varints {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  static async unpack(base64: string): Promise<Varints> {
    return new Varints(new Uint8Array(await new Response(gunzip(base64)).arrayBuffer()));
  }

  unsigned(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value >>> 0;
    }
  }

  signed(): number {
    const zigzag = this.unsigned();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }
}

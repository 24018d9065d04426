// Making a picture small, and sending it.
const LONGEST = 1600;
const MOST_BYTES = 30_000_000;
const PATIENCE_MS = 60_000;

/** Upright, and without its EXIF and so its location. What the browser cannot draw goes as it is, to be refused. */
export async function shrunk(file) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) {
    if (file.size > MOST_BYTES) throw new RangeError("the file is too large to send");
    return file;
  }
  const scale = Math.min(1, LONGEST / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
}

/** Resolves to the reply's text. Not `fetch`, which cannot tell how much has been sent. */
export function send(address, { photo, frame, signal, onProgress }) {
  signal.throwIfAborted();
  const body = new FormData();
  body.set("photo", photo, "photo");
  if (frame) body.set("frame", frame.map((edge) => edge.toFixed(3)).join());
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", address);
    request.timeout = PATIENCE_MS;
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onload = () => resolve(request.responseText);
    request.onloadend = () => reject(new Error("no reply"));
    signal.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}

// Asks for a picture only when it comes near the window, and as large as it is shown there.
// The old picture stays until the new one has come, so that nothing flickers.

const STEP = 50; // widths are rounded up to this, so that the browser's cache is of use
const SMALL = 280; // px; below this, type is easier to read if it is drawn finer than the screen
const loading = new Set();
let near = [];
let seen = [];

const inView = new IntersectionObserver(loadEach);
const nearView = new IntersectionObserver(loadEach, { rootMargin: "100% 0px" });

/** Loads what can be seen, and then what is near. */
export function loadPictures() {
  const images = [...document.querySelectorAll("img[data-picture]")];
  inView.disconnect();
  nearView.disconnect();
  // Measuring waits for the page's layout, and an edited picture should not.
  for (const [image, width] of seen) if (image.isConnected) load(image, width);
  seen = images.filter(isInView).map((image) => [image, widthOf(image)]);
  for (const [image, width] of seen) load(image, width);
  for (const image of images) inView.observe(image);
  near = images;
  loadNear();
}

function loadNear() {
  if (!loading.size) for (const image of near.splice(0)) nearView.observe(image);
}

function isInView(image) {
  const { top, bottom } = image.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function loadEach(entries) {
  for (const entry of entries) if (entry.isIntersecting) load(entry.target);
}

function widthOf(image) {
  const sharpness = Math.max(devicePixelRatio, image.clientWidth < SMALL ? 1.5 : 1);
  return Math.ceil((image.clientWidth * sharpness) / STEP) * STEP;
}

function load(image, width = widthOf(image)) {
  const source = `/pictures/${image.dataset.picture}-${Math.min(width, 4000)}.png`;
  // One that is on its way is waited for, or quick typing would never see any of them.
  if (!width || image.getAttribute("src") === source || loading.has(image)) return;
  loading.add(image);
  image.onload = image.onerror = (event) => {
    if (event.type === "error") image.removeAttribute("src"); // so that it is tried again
    loading.delete(image);
    image.toggleAttribute("data-drawn", event.type === "load");
    if (!source.includes(image.dataset.picture)) load(image);
    loadNear();
  };
  image.src = source;
}

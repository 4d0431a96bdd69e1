// For what is drawn to fit its room.

import { useLayoutEffect, useSignal } from "../../vendor/preact.js";

/** @param {{current: HTMLElement}} element */
export function useSize(element) {
  const size = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measured = element.current;
    const measure = () => {
      const [width, height] = [measured.offsetWidth, measured.offsetHeight];
      if (width !== size.value.width || height !== size.value.height) size.value = { width, height };
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, []);
  return size.value;
}

drawing: Drawing
done: Wrote {file}, {n:,} {n:frame|frames}
unknown_kind: Cannot tell what to write from the name {file}; end it in .gif or .png, or in .pdf for a worksheet
needs_pillow: "Export needs Pillow. Install it with: python -m pip install Pillow"
too_many_frames: That would pass the limit of {limit:,} frames; use fewer disks, a smaller --speed or a later --at
cannot_write: "Cannot write {file}: {reason}"

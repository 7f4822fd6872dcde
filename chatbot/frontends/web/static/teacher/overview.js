// The class at a glance.

export function mount() {
  return { refresh() {} };
}

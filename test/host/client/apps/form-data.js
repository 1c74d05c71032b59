const CASTS = {
  Number: (value) => (value === "" ? null : Number(value)),
  Boolean: (value) => (typeof value === "string" ? value === "true" : Boolean(value)),
  JSON: (value) => JSON.parse(value),
  String: String,
};

function valueOf(field) {
  const cast = (value, type = "String") => CASTS[field.dataset.dtype ?? type](value);
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || field.dataset.dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value) : null;
  }
  if (field.type === "select-multiple") return [...field.selectedOptions].map((option) => cast(option.value));
  return cast(field.value, field.type === "number" || field.type === "range" ? "Number" : "String");
}

/** Every named field of a form, typed, under flat keys in `object`. Fields that share a name give an array. */
export class FormDataExtended extends FormData {
  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map();
    for (const field of form.querySelectorAll("input[name], select[name], textarea[name], prose-mirror[name]")) {
      if ((!disabled && (field.disabled || field.matches(":disabled"))) || (!readonly && field.readOnly)) continue;
      if (field.name) groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    this.object = {};
    for (const [name, fields] of groups) {
      const isRadio = fields[0].type === "radio";
      const values = fields.filter((field) => !isRadio || field.checked).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, String(this.object[name]));
    }
    for (const image of form.querySelectorAll("img[data-edit]")) {
      this.object[image.dataset.edit] ??= image.getAttribute("src");
    }
  }
}

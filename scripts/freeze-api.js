// Turns rustdoc's JSON for a release into Rust that uses every public path, signature, field and
// trait of that release. While that Rust compiles, so do programs written against the release.
// Usage: node scripts/freeze-api.js curveout.json > tests/core/released.rs

import { readFileSync } from "node:fs";

/** @typedef {Record<string, any>} Json A node of rustdoc's JSON, whose keys depend on its kind. */

/** @type {{ index: Record<number, Json>, paths: Record<number, Json>, root: number }} */
const { index, paths, root } = JSON.parse(readFileSync(process.argv[2] ?? 0, "utf8"));

/** Rustdoc gives other crates' items by their private paths, so they are named through these. */
const PREAMBLE = `//! The released public interface. Nothing here runs: the test is that it compiles.
//! \`./dev freeze-api\` writes this file, so do not edit it.
#![allow(dead_code, unused_imports, unused_variables, clippy::all)]

use std::{borrow::*, cmp::*, collections::*, error::Error, fmt::{Debug, Display}, hash::*};
use std::{io::{self, Read, Write}, ops::*, panic::*, str::FromStr};
use {curveout::*, enumset::*, num_bigint::*, serde::{Deserialize, Serialize}};
`;
/** @type {Record<string, string>} */
const AMBIGUOUS = {
  "serde_json::error::Error": "serde_json::Error",
  "std::io::error::Error": "io::Error",
  "std::io::error::Result": "io::Result",
};
/** Unstable traits, and those that only a derive macro may use. */
const UNNAMEABLE = /^(Freeze|UnsafeUnpin|StructuralPartialEq|EnumSet(TypePrivate|ConstHelper))$/;

/** @param {number} id @returns {Json} */
const item = (id) => index[id] ?? {};
/** @param {string[]} parts */
const angled = (parts) => (parts.length > 0 ? `<${parts.join(", ")}>` : "");

/** @param {Json} module @param {string} prefix @returns {[string, Json][]} */
function exported(module, prefix) {
  return module.inner.module.items.map(item).flatMap((/** @type {Json} */ child) => {
    const target = child.inner.use ? item(child.inner.use.id) : child;
    const path = prefix + (child.inner.use?.name ?? child.name);
    return target.inner.module ? exported(target, `${path}::`) : [[path, target]];
  });
}

const publicItems = exported(item(root), "");
const publicPaths = new Map(publicItems.map(([path, { id }]) => [id, path]));

/** A program can get hold of such a type, but cannot write its name. @param {Json} type */
const isUnnameable = ({ resolved_path: path }) =>
  paths[path?.id]?.crate_id === 0 && !publicPaths.has(path.id);

/** @param {Json} path @param {Scope} scope @param {string[]} more @returns {string} */
function pathOf({ id, args }, scope, more = []) {
  const full = paths[id]?.path ?? [];
  const name = publicPaths.get(id) ?? AMBIGUOUS[full.join("::")] ?? full.at(-1);
  const { args: given = [], constraints = [] } = args?.angle_bracketed ?? {};
  return (
    name +
    angled([
      ...given.map(
        (/** @type {Json} */ it) => lifetime(it.lifetime, scope) ?? typeOf(it.type, scope),
      ),
      ...constraints.map(
        (/** @type {Json} */ it) => `${it.name} = ${typeOf(it.binding.equality.type, scope)}`,
      ),
      ...more,
    ])
  );
}

/**
 * What to write for `Self`, other type parameters and lifetimes. `'_` stands for an elided one.
 * @typedef {Record<string, string>} Scope
 */

/** @param {string | undefined} name @param {Scope} scope */
const lifetime = (name, scope) => name && (scope[name] ?? name);

/** @param {Json} type @param {Scope} scope @returns {string} */
function typeOf(type, scope) {
  const of = (/** @type {Json} */ inner) => typeOf(inner, scope);
  const [[kind, it] = []] = Object.entries(type);
  switch (kind) {
    case "primitive":
      return it;
    case "generic":
      return scope[it] ?? it;
    case "resolved_path":
      return pathOf(it, scope);
    case "borrowed_ref": {
      const name = it.lifetime ? lifetime(it.lifetime, scope) : scope["'_"];
      return `&${name ? `${name} ` : ""}${it.is_mutable ? "mut " : ""}${of(it.type)}`;
    }
    case "tuple":
      return `(${it.map(of).join(", ")})`;
    case "slice":
      return `[${of(it)}]`;
    case "array":
      return `[${of(it.type)}; ${it.len}]`;
    case "impl_trait": {
      const bound = (/** @type {Json} */ { trait_bound, outlives }) =>
        trait_bound ? pathOf(trait_bound.trait, scope) : lifetime(outlives, scope);
      return `impl ${it.map(bound).join(" + ")}`;
    }
    default:
      throw new Error(`cannot write a ${kind}`);
  }
}

/** Any one type or lifetime will do for a parameter. For `Into<T>` that type is `T`.
 * @param {Json} generics @returns {Scope} */
function filledIn({ params }) {
  const exampleOf = (/** @type {Json} */ kind) => {
    const bound = kind.type?.bounds[0]?.trait_bound?.trait;
    if (bound?.path.endsWith("Into")) return typeOf(bound.args.angle_bracketed.args[0].type, {});
    return kind.lifetime ? "'static" : "u32";
  };
  return Object.fromEntries(params.map((/** @type {Json} */ it) => [it.name, exampleOf(it.kind)]));
}

/** @param {Json} generics @returns {string[]} */
const lifetimes = ({ params }) =>
  params
    .filter((/** @type {Json} */ it) => it.kind.lifetime)
    .map((/** @type {Json} */ it) => it.name);

/** A function of the same signature that calls it.
 * @param {string} path @param {Json} it @param {Scope} scope @param {string[]} outer */
function call(path, { sig, generics, header }, scope, outer = []) {
  const borrowsSelf = sig.inputs[0]?.[0] === "self" && sig.inputs[0][1].borrowed_ref;
  const withSelf = borrowsSelf ? { ...scope, "'_": "'s" } : scope;
  /** @type {string[]} */
  const types = sig.inputs.map((/** @type {[string, Json]} */ [name, type]) =>
    typeOf(type, name === "self" ? withSelf : scope),
  );
  const declared = angled([...outer, ...lifetimes(generics), ...(borrowsSelf ? ["'s"] : [])]);
  const output = sig.output ? ` -> ${typeOf(sig.output, withSelf)}` : "";
  const parameters = types.map((type, at) => `p${at}: ${type}`).join(", ");
  const body = `${path}(${types.map((_, at) => `p${at}`).join(", ")})`;
  return `${header.is_const ? "const " : ""}fn f${declared}(${parameters})${output} { ${body} }`;
}

/** A match arm that names each public field with its type.
 * @param {string} path @param {Json} it @param {Json | string} kind @param {Scope} scope */
function arm(path, it, kind, scope) {
  const shape = typeof kind === "string" ? {} : kind;
  const named = shape.plain ?? shape.struct;
  /** @type {(number | null)[]} */
  const ids = named?.fields ?? shape.tuple ?? [];
  const fields = ids.flatMap((id) => (id === null ? [] : [item(id)]));
  const isOpen = named?.has_stripped_fields || ids.includes(null) || isNonExhaustive(it);
  const pattern = [...fields.map(({ name }, at) => `${name}: f${at}`), ...(isOpen ? [".."] : [])];
  const checks = fields.map(
    ({ inner }, at) => `let _: ${typeOf(inner.struct_field, scope)} = f${at};`,
  );
  return `${path} { ${pattern.join(", ")} } => { ${checks.join(" ")} }`;
}

/** @param {Json} it @returns {boolean} */
const isNonExhaustive = (it) => it.attrs.includes("non_exhaustive");

/** @param {string} path @param {Json} it @returns {string[]} */
function typeChecks(path, it) {
  const { generics, kind, variants, impls } = it.inner.struct ?? it.inner.enum;
  const scope = filledIn(generics);
  const self = path + angled(Object.values(scope));
  /** @type {string[]} */
  const arms = variants
    ? variants
        .map(item)
        .map((/** @type {Json} */ variant) =>
          arm(`${path}::${variant.name}`, variant, variant.inner.variant.kind, scope),
        )
    : [arm(path, it, kind, scope)];
  if (variants && isNonExhaustive(it)) arms.push("_ => {}");
  const checks = [`fn f(it: ${self}) { match it { ${arms.join(" ")} } }`];

  /** @type {Map<string, string[]>} */
  const traits = new Map();
  for (const {
    inner: { impl },
  } of impls.map(item)) {
    if (impl.blanket_impl || impl.is_negative) continue;
    /** @type {Json[]} */
    const members = impl.items.map(item);
    if (impl.trait) {
      if (UNNAMEABLE.test(paths[impl.trait.id]?.path.at(-1))) continue;
      const within = { ...filledIn(impl.generics), "'_": "'static" };
      const types = members
        .filter(({ inner }) => inner.assoc_type && !isUnnameable(inner.assoc_type.type))
        .map(({ name, inner }) => `${name} = ${typeOf(inner.assoc_type.type, within)}`);
      const owner = typeOf(impl.for, within);
      traits.set(owner, [...(traits.get(owner) ?? []), pathOf(impl.trait, within, types)]);
      continue;
    }
    const outer = lifetimes(impl.generics);
    const within = { ...filledIn(impl.generics), ...Object.fromEntries(outer.map((a) => [a, a])) };
    const Self = typeOf(impl.for, within);
    for (const { name, inner } of members) {
      checks.push(
        inner.function
          ? call(`${path}::${name}`, inner.function, { ...within, Self }, outer)
          : `const C: ${typeOf(inner.assoc_const.type, { Self })} = ${path}::${name};`,
      );
    }
  }
  const bounds = [...traits].map(([owner, all]) => `${owner}: ${all.join(" + ")}`);
  return [...checks, `fn f() where ${bounds.join(", ")} {}`];
}

/** @param {string} path @param {Json} it @returns {string[]} */
function checksOf(path, it) {
  const { function: fn, constant, type_alias: alias } = it.inner;
  if (fn) return [call(path, fn, {})];
  if (constant) return [`const C: ${typeOf(constant.type, {})} = ${path};`];
  if (alias) return [`fn f(it: ${path}) -> ${typeOf(alias.type, {})} { it }`];
  return typeChecks(path, it);
}

const checks = publicItems.flatMap(([path, it]) => checksOf(path, it));
console.log([PREAMBLE, ...checks.map((check) => `const _: () = { ${check} };`)].join("\n"));

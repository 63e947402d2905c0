// The OpenAPI description as a page.

import { byId, element, fill, withProperties } from "./dom.js";
import { ask } from "./requests.js";

const api = await ask("openapi.json");
const nameOf = (schema) => schema.$ref.split("/").at(-1);
const between = (items, separator) => items.flatMap((item, at) => (at ? [separator, item] : [item]));

function type(schema) {
  if (schema.$ref) return withProperties(element("a", nameOf(schema)), { href: `#${nameOf(schema)}` });
  if (schema.anyOf) return between(schema.anyOf.map(type), " or ");
  if (schema.enum) return schema.enum.join(" or ");
  if (schema.prefixItems) return ["[", between(schema.prefixItems.map(type), ", "), "]"];
  if (schema.items) return ["list of ", type(schema.items)];
  return schema.contentMediaType || schema.format === "binary" ? "file" : (schema.type ?? "any");
}

function fields({ properties = {}, required = [] }) {
  const row = ([name, schema]) => {
    const note = "default" in schema ? `default ${JSON.stringify(schema.default)}` : "optional";
    const label = element("td", element("code", name), !required.includes(name) && element("span.faint", ` ${note}`));
    return element("tr", label, element("td", type(schema)), element("td", schema.description));
  };
  return element("table", Object.entries(properties).map(row));
}

function operation([path, method, { description, parameters = [], requestBody, responses }]) {
  const body = Object.values(requestBody?.content ?? {})[0]?.schema;
  const answer = responses[200].content?.["application/json"].schema;
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  return element(
    "section",
    element("h3", `${method.toUpperCase()} ${path}`),
    element("p", description),
    body && element("p.faint", `Takes ${Object.keys(requestBody.content).join(" or ")}`),
    fields(body?.$ref ? api.components.schemas[nameOf(body)] : (body ?? { properties, required: Object.keys(properties) })),
    answer && element("p.faint", "Gives ", type(answer)),
  );
}

const operations = Object.entries(api.paths).flatMap(([path, methods]) => Object.entries(methods).map((one) => [path, ...one]));
const tags = new Set(operations.map((one) => one[2].tags[0]));
const schema = ([name, one]) =>
  withProperties(element("section", element("h3", name), element("p", one.description), fields(one)), { id: name });
fill(
  byId("api"),
  element("p", `${api.info.description} A refusal has a 4xx status, and gives `, type({ $ref: "Error" }), "."),
  [...tags].map((tag) => [element("h2", tag), operations.filter((one) => one[2].tags[0] === tag).map(operation)]),
  element("h2", "Objects"),
  Object.entries(api.components.schemas).map(schema),
);

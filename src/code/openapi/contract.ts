import type { Node } from '../data/values.js';

/** What an operation takes and gives, the same for every version of the format. Schemas are left as they are written. */
export interface Contract {
  parameters: Parameter[];
  body?: Body;
  /** By status: `200`, `2XX` or `default`. */
  responses: Map<string, Response>;
}

/** A request parameter or a response header. */
export interface Parameter {
  name: string;
  in: string;
  required: boolean;
  /** An OpenAPI 3 style, or the media type of a parameter that has `content`. */
  style: string;
  explode: boolean;
  schema: unknown;
  node: Node;
}

export interface Body {
  required: boolean;
  /** A Swagger form, which is required when one of its fields is. */
  isForm?: boolean;
  content: Media[];
  node: Node;
}

export interface Response {
  headers: Parameter[];
  content: Media[];
  node: Node;
}

export interface Media {
  /** Undefined where a Swagger spec does not say. */
  type: string | undefined;
  schema: unknown;
  node: Node;
}

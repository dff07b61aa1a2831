// The messages between the page and the app. Their fields are explained in sheetapp/web/:
// messages.py, links.py and page/nodes.py.

export type Tap = {
  do?: unknown[];
  sets?: Record<string, string>;
  opens?: string;
  closes?: number;
  given?: Record<string, string>;
};

export type Properties = {
  key?: string | number;
  lasting?: string;
  tap?: Tap;
  repeats?: boolean;
  less?: Tap;
  more?: Tap;
  text?: string;
  write?: Tap;
  keeps?: string;
  enters?: Tap;
  one_line?: boolean;
  announces?: [number | string, string];
  vars?: Record<string, number>;
} & Record<string, unknown>;

export type Tree = [string, Properties, ...Child[]];
export type Child = Tree | ["#", string] | string;

export type Head = {
  title: string;
  language: string;
  theme: string | null;
  offline: string;
  row_gone: string;
  unsaved: string;
};

export type Place = { values?: Record<string, string>; dialogs?: string[] };

export type Frame = {
  epoch: string;
  ack: number;
  place: Place;
  said: [number, string, boolean] | null;
  parts: Record<string, Tree | Head | null>;
  gone: string[];
  last_write: number;
};

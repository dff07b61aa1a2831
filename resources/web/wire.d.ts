// What goes between the page and the app. sheetapp/web/messages.py and page/nodes.py say more.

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
  announces?: [number, string];
  vars?: Record<string, number>;
} & Record<string, unknown>;

export type Tree = [string, Properties, ...Child[]];
export type Child = Tree | ["#", string] | string;

export type Head = {
  title: string;
  language: string;
  theme: string | null;
  offline: string;
  homeless: string;
  unsaved: string;
};

export type Frame = {
  epoch: string;
  ack: number;
  place: unknown;
  said: [number, string, boolean] | null;
  parts: Record<string, Tree | Head | null>;
  gone: string[];
  last_write: number;
};

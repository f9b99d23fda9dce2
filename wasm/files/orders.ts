// These lists stand apart from the readers, so that checking an option does not load the date library.

export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;
/** The order of day, month and year in a date such as 01/02/03. */
export type DateOrder = (typeof DATE_ORDERS)[number];

export const ROW_ORDERS = ["oldest-first", "newest-first"] as const;

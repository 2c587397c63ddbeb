export enum Status {
  Booked = "booked",
  Moving = "moving",
  Delivered = "delivered",
}

export interface Shipment {
  id: number;
  from: string;
  to: string;
  weight: number;
  status: Status;
  tags?: string[];
}

export interface Column<T> {
  key: keyof T & string;
  label: string;
}

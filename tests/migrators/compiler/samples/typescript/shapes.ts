export interface Shape {
  sides: number
}

export enum Size {
  Small = 'small',
  Large = 'large',
}

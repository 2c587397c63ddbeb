// React's spellings of the DOM's names. The compiler reads these lists too.

const words = (list: string) => list.trim().split(/\s+/);

/** In HTML these are lower case. */
export const HTML_ATTRIBUTES = words(`
  accessKey allowFullScreen autoCapitalize autoComplete autoCorrect autoPlay cellPadding cellSpacing charSet
  colSpan contentEditable controlsList crossOrigin dateTime encType enterKeyHint fetchPriority formAction
  formEncType formMethod formNoValidate formTarget frameBorder hrefLang inputMode itemProp itemScope itemType
  marginHeight marginWidth maxLength minLength noValidate playsInline readOnly referrerPolicy rowSpan
  spellCheck srcDoc srcLang srcSet tabIndex useMap`);

/** In markup these have hyphens. */
export const HYPHENATED_ATTRIBUTES = words(`
  acceptCharset alignmentBaseline baselineShift clipPath clipRule colorInterpolation colorInterpolationFilters
  dominantBaseline enableBackground fillOpacity fillRule floodColor floodOpacity fontFamily fontSize
  fontStretch fontStyle fontVariant fontWeight httpEquiv imageRendering letterSpacing lightingColor markerEnd
  markerMid markerStart paintOrder pointerEvents shapeRendering stopColor stopOpacity strokeDasharray
  strokeDashoffset strokeLinecap strokeLinejoin strokeMiterlimit strokeOpacity strokeWidth textAnchor
  textDecoration textRendering transformOrigin vectorEffect wordSpacing writingMode`);

export const BOOLEAN_ATTRIBUTES = words(`
  allowFullScreen async autoPlay checked controls default defer disabled formNoValidate hidden inert itemScope
  loop multiple muted noValidate open playsInline readOnly required reversed selected`);

export const TOGGLE_ATTRIBUTES = words(`contentEditable draggable spellCheck`);

/** The events for which React's own prop behaves as a listener on the element does. */
export const REACT_EVENTS = words(`
  AnimationEnd AnimationIteration AnimationStart CanPlay Click CompositionEnd CompositionStart
  CompositionUpdate ContextMenu Copy Cut DoubleClick Drag DragEnd DragEnter DragLeave DragOver DragStart Drop
  DurationChange Ended Error Input KeyDown KeyPress KeyUp Load LoadedData LoadedMetadata MouseDown MouseEnter
  MouseLeave MouseMove MouseOut MouseOver MouseUp Paste Pause Play Playing PointerCancel PointerDown
  PointerEnter PointerLeave PointerMove PointerOut PointerOver PointerUp Reset Scroll Submit TimeUpdate
  TransitionEnd VolumeChange Waiting`);
